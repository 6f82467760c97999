<root BTCPP_format="4" main_tree_to_execute="Rover">
  <BehaviorTree ID="Rover">
    <RecoveryNode name="Travel" number_of_retries="3">
      <PipelineSequence>
        <!-- Plans once a second. -->
        <RateController hz="1">
          <PlanRoute goal="{goal}" route="{route}"/>
        </RateController>
        <FollowPath route="{route}"/> <!-- The wheels. -->
      </PipelineSequence>
      <ReactiveFallback name="Remedies">
        <GoalUpdated/>
        <RoundRobin wrap_around="true">
          <Spin/>
          <BackUp/>
        </RoundRobin>
      </ReactiveFallback>
    </RecoveryNode>
  </BehaviorTree>
  <TreeNodesModel>
    <Action ID="PlanRoute"><input_port name="goal"/><output_port name="route"/></Action>
    <Action ID="FollowPath"><input_port name="route"/></Action>
    <Condition ID="GoalUpdated"/>
  </TreeNodesModel>
</root>
