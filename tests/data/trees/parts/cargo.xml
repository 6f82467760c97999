<root>
	<BehaviorTree ID="Load">
		<SequenceStar>
			<inverter><HoldIsFull/></inverter>
			<Hoist/>
		</SequenceStar>
	</BehaviorTree>
	<BehaviorTree ID="Unload"/>
</root>
