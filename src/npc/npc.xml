<root BTCPP_format="4" main_tree_to_execute="Npc">
  <BehaviorTree ID="Npc">
    <ReactiveFallback>
      <!-- An enemy in view comes first, and interrupts anything else. -->
      <ReactiveSequence>
        <LookForEnemy/>
        <ReactiveFallback>
          <ReactiveSequence>
            <CheckAmmo/>
            <ReactiveFallback>
              <CheckDistance/>
              <GetClose/>
            </ReactiveFallback>
            <Shoot/>
          </ReactiveSequence>
          <RunAway/>
        </ReactiveFallback>
      </ReactiveSequence>
      <!-- Not reactive: a sleep must not restart the patrol before it. -->
      <Sequence>
        <Patrol/>
        <TryToSleep/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <Condition ID="LookForEnemy"/>
    <Condition ID="CheckAmmo"/>
    <Condition ID="CheckDistance"/>
    <Action ID="GetClose"/>
    <Action ID="Shoot"/>
    <Action ID="RunAway"/>
    <Action ID="Patrol"/>
    <Action ID="TryToSleep"/>
  </TreeNodesModel>
</root>
