<root BTCPP_format="4" main_tree_to_execute="Npc">
  <BehaviorTree ID="Npc">
    <ReactiveFallback name="Guard">
      <!-- An enemy in view comes first, and interrupts anything else. -->
      <ReactiveSequence name="Face an enemy">
        <LookForEnemy/>
        <ReactiveFallback name="Fight or flee">
          <ReactiveSequence name="Attack">
            <CheckAmmo/>
            <ReactiveFallback name="Be in range">
              <CheckDistance/>
              <GetClose/>
            </ReactiveFallback>
            <Shoot/>
          </ReactiveSequence>
          <RunAway/>
        </ReactiveFallback>
      </ReactiveSequence>
      <!-- Not reactive: a sleep must not restart the patrol before it. -->
      <Sequence name="Keep watch">
        <Patrol/>
        <TryToSleep/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <TreeNodesModel>
    <Condition ID="LookForEnemy"><input_port name="range" default="50"/></Condition>
    <Condition ID="CheckAmmo"/>
    <Condition ID="CheckDistance"><input_port name="max" default="30"/></Condition>
    <Action ID="GetClose"><input_port name="speed" default="5"/></Action>
    <Action ID="Shoot"/>
    <Action ID="RunAway"><input_port name="speed" default="5"/></Action>
    <Action ID="Patrol"><input_port name="speed" default="4"/></Action>
    <Action ID="TryToSleep"><input_port name="seconds" default="120"/></Action>
  </TreeNodesModel>
</root>
